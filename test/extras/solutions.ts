/** For each Sokoban level, a solution with the fewest pushes, found by exhaustive search. A capital is a push. */
export const SOLUTIONS = [
  "RR",
  "ulullddrUluRR",
  "uLulDrrRurD",
  "uLuullDlddrURRuullDldR",
  "UluurDRRddllUluRRlddrruUdrU",
  "RRuurrDDLruulldDlluRddRurruullDldRR",
  "DDDldRRRRRlllluuurrDDuulldddrRRluuRDuRurD",
  "DDDuullddRRurDDrruuLLdlldRRlluluurrDuurrDrdLLddlluRlluurrDDldR",
  "UruulDLLulldRDDrdLrurrUruulDlLulDDDrrrUruLLLulDDurrrddllL",
  "DDDrruurDuurrddLLrrddLLUllluuRRDRdLLrrdrruuLLrruullDlDururrddlLdLrddlU",
  "DDldRRRRlllddrrUruuuLLulDDDDuuurrrddLLrruullldDrrruuurrddLrdLLLLrrrruuulldDrdLL",
  "rRRurruullDllddrddrUrUdllulldRurRddlUruLdlluururrDuurrddLruulldlldlddrUrdrrULLdlluuluurrdrrDuurrddLddlluLUdrdrruLLdlUrrruruulldDrdLLdllU",
];

const NAMES = { u: "up", d: "down", l: "left", r: "right" };

export const directionsOf = (letters) => [...letters.toLowerCase()].map((letter) => NAMES[letter]);
