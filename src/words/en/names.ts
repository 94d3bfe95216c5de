/** The names of cells. */

/** "row 3, column 2" */
export function cellName({ side }: { readonly side: number }, cell: number): string {
  return `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
}
