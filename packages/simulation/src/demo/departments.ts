export type DemoDepartment = {
  faculty: string;
  name: string;
  campus: string;
  teachers: number;
  /** How far above the college's average it starts in tool use, resource development and teaching design. */
  profile: [number, number, number];
  gainPerYear: number;
  /** What its teachers gained in each dimension from a term of training, half-way through the two years. */
  trainingGain?: [number, number, number];
};

const engineering = { faculty: "Engineering", campus: "North campus" };
const business = { faculty: "Business and Design", campus: "City campus" };
const services = { faculty: "Health and Services", campus: "Riverside campus" };

export const DEMO_DEPARTMENTS: DemoDepartment[] = [
  { ...engineering, name: "Mechatronics", teachers: 30, profile: [8, -3, -3], gainPerYear: 6.5 },
  {
    ...engineering,
    name: "Automotive",
    teachers: 26,
    profile: [-7, -14, -12],
    gainPerYear: 3.5,
    trainingGain: [12, 16, 13],
  },
  { ...engineering, name: "Computing", teachers: 28, profile: [20, 12, 3], gainPerYear: 3.5 },
  { ...business, name: "Accounting and Trade", teachers: 27, profile: [2, -5, 3], gainPerYear: 5 },
  { ...business, name: "Digital Media", teachers: 21, profile: [7, 20, 2], gainPerYear: 5 },
  { ...services, name: "Nursing", teachers: 27, profile: [-5, 0, 11], gainPerYear: 7.5 },
  { ...services, name: "Hospitality", teachers: 22, profile: [-12, -9, -7], gainPerYear: 1.5 },
  { ...services, name: "Early Years", teachers: 19, profile: [-9, 5, 8], gainPerYear: 6 },
];
