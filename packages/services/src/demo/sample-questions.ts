/** The demo teacher's bank, in the format that the page takes pasted. */
export const SAMPLE_QUESTIONS = `
Topic: Safety
1. What comes first when you clear a jammed machine?
A. Put on gloves  B. Isolate and lock off its power  C. Open the guard  D. Reverse the drive
Answer: B
2. Which extinguisher suits a fire in live electrical equipment?
A. Water  B. Foam  C. Carbon dioxide
Answer: C
3. Which of these should you take off before using a pillar drill?
A. Rings  B. Safety glasses  C. A loose scarf  D. Gloves
Answer: ACD
4. A near miss need not be reported if nobody was hurt.
Answer: False

Topic: Measurement
5. Which tool can check a shaft's diameter to 0.01 mm?
A. Steel rule  B. Tape measure  C. Micrometer  D. Try square
Answer: C
6. A drawing says 25 ± 0.2 mm. Which parts pass?
A. 24.7 mm  B. 24.9 mm  C. 25.1 mm  D. 25.3 mm
Answer: BC
7. A 12 V supply drives 3 A through a resistor. What is its resistance?
A. 0.25 Ω  B. 4 Ω  C. 9 Ω  D. 36 Ω
Answer: B
8. An ammeter is connected in parallel with the load.
Answer: False

Topic: Reflection
9. What from this lesson would you like to go over again?
10. [number] How many hours did you practise this week?
11. [rating] How sure are you that you could do this task alone?
`;

export const SAMPLE_REPLIES = [
  "Reading tolerances on a drawing",
  "Setting the micrometer to zero",
  "The order of the lock-off steps",
  "Another worked example, please",
  "Nothing, it was clear",
  "公差怎么计算",
];
