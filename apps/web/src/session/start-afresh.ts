/**
 * Follows any change of who is signed in. Loading the document anew leaves no cached answer and no socket of the
 * person before. It never resolves, so a mutation that returns it stays pending until the page has gone.
 */
export function startAfresh(address: string): Promise<never> {
  location.replace(address);
  return new Promise(() => {});
}
