/** Past this, the modules are too fine for a phone's camera to read from a screen or a printed corner. */
export const LONGEST_QR_TEXT = 1000;
