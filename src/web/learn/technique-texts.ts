import type { TechniqueId } from "../../engine/techniques/table.ts";

/**
 * For each technique, why it works and then how to spot it. A text must stand alone, because the course and the drills
 * show it without its family's lesson.
 */
export const TECHNIQUE_TEXTS: Record<TechniqueId, readonly string[]> = {
  "last-cell": [
    "When a row, column or box has one gap left, count through its digits. The one that is missing goes in the gap.",
  ],
  "hidden-single": [
    "Every row, column and box needs every digit. If only one of its cells can take a digit, the digit goes there.",
    "Pick a digit that is already common. From each copy, run your eye along its row and its column, and look for a box that is left with just one free cell. Cells are named by row and column, from the top left: r7c3 is row 7, column 3.",
  ],
  "naked-single": [
    "Ask the opposite question: what can go in this cell? A cell “sees” every cell of its row, column and box. If it sees every digit but one, that one is its digit.",
    "Try the cells where a crowded row, a crowded column and a crowded box meet, and count up from 1.",
  ],
  "direct-pointing": [
    "If a digit’s places in a box all lie on one line, treat that line as though it already held the digit. That may leave the next box with a single place for it.",
  ],
  "direct-claiming": [
    "If a digit’s places along a line all lie in one box, no other line can have it in that box. That may leave another line with a single place. At 9×9 a direct pointing always gives the same digit, so these examples are 8×8.",
  ],
  "direct-hidden-pair": [
    "When two digits are squeezed into the same two cells of a row, column or box, treat those cells as full. A third digit may then have only one place left.",
  ],
  "direct-hidden-triple": [
    "When three digits are squeezed into the same three cells of a row, column or box, treat those cells as full. A fourth digit may then have only one place left.",
  ],
  pointing: [
    "The small digits are candidates: the digits that each cell could still take. Most techniques place nothing, but rule candidates out until a single appears.",
    "If a box’s candidates for a digit all lie in one row or column, the box will put the digit on that line. So it goes from the rest of the line, outside the box. Take one digit at a time, and look for boxes where its two or three places line up.",
  ],
  claiming: [
    "This is pointing turned round. If a row’s or column’s candidates for a digit all lie in one box, the line will put the digit in that box. So it goes from the box’s other cells.",
    "Take one digit, and go along each line. Stop where all its places fall within one box.",
  ],
  "naked-pair": [
    "If two cells of a row, column or box can each be only 3 or 8, one is the 3 and the other the 8. You do not know which, but no other cell there can have either.",
    "Look for twins: two cells with the same two candidates and no others. If they share both a line and a box, clear both.",
  ],
  "hidden-pair": [
    "If 3 and 8 each fit only in the same two cells of a row, column or box, those cells are taken. Their other candidates, which hide the pair, can go.",
    "In one row, column or box, note the digits that have just two places, and see whether two of them share both.",
  ],
  "naked-triple": [
    "Three cells of a row, column or box with only three digits between them will use all three, so the other cells there lose those digits.",
    "No cell needs all three: 12, 23 and 13 make a triple. Start from a cell with few candidates, and look for two more that keep the total to three digits.",
  ],
  "hidden-triple": [
    "Three digits that fit only in the same three cells of a row, column or box take those cells, which lose their other candidates.",
    "List the digits with two or three places there, and look for three that keep to three cells between them.",
  ],
  "naked-quad": [
    "Four cells of a row, column or box with only four digits between them use all four. It is worth seeking only where eight or nine cells are empty, since elsewhere a smaller hidden set does the same work.",
  ],
  "hidden-quad": [
    "Four digits that fit only in the same four cells take those cells. Look in a row, column or box that is still wholly empty, where a few givens outside it shut four digits out of the same five cells.",
  ],
  "x-wing": [
    "Suppose that two rows can each have their 4 only in the same two columns. One row takes one column and the other row takes the other, so both columns have their 4. It goes from the rest of those columns.",
    "Take one digit, and find the rows where it has exactly two places. Look for two that make a rectangle. Then try the same with columns.",
  ],
  swordfish: [
    "This is an X-wing with three lines. If three rows can have a digit only within the same three columns, they use those columns up, and it goes from the rest of them.",
    "Take one digit, and list the columns for each row where it has two or three places. A row need not use all three. Then try the same starting from columns.",
  ],
  jellyfish: [
    "Four rows that can have a digit only within the same four columns use those columns up, and the same goes with rows and columns swapped. Try it on a digit that has hardly been placed.",
  ],
  "finned-x-wing": [
    "An X-wing is spoiled by one or two extra places, its fins, in the box of one corner. Either a fin is true or the X-wing holds. So a candidate goes if the X-wing would remove it and it also sees every fin.",
    "When an X-wing nearly works, look in the box of the spoiled corner. That corner may even lack the digit, which is called sashimi.",
  ],
  "finned-swordfish": [
    "A swordfish has extra places, its fins, all in one box. Either a fin is true or the swordfish holds, so only the swordfish’s eliminations inside that box are safe.",
  ],
  "finned-jellyfish": [
    "A jellyfish has extra places, its fins, all in one box. Either a fin is true or the jellyfish holds, so only the jellyfish’s eliminations inside that box are safe.",
  ],
  skyscraper: [
    "A digit has just two places in each of two parallel lines. One end of each lies on the same crossing line, the floor, so those two cannot both be true. At least one of the other two, the roofs, must be. The digit goes from any cell that sees both roofs.",
    "Look for an X-wing with one corner out of line.",
  ],
  "two-string-kite": [
    "A digit has just two places in a row and two in a column. One end of each lies in the same box, so those two cannot both be true. At least one of the far ends must be, and the digit goes from the cell that sees both.",
    "Take one digit, mark its two-place rows and columns, and look for a box where a row’s end meets a column’s.",
  ],
  "turbot-fish": [
    "Two either-or choices for one digit have ends that see each other, so one of the two far ends is true. Here one choice lies in a box, or has a group of cells as one end. The digit goes from any cell that sees both far ends.",
  ],
  "empty-rectangle": [
    "In one box, a digit’s places all lie on one row and one column, in an L, a T or a cross. So the box puts the digit on that row or on that column.",
    "Follow the row out of the box to a column where the digit has just two places, one of them on this row. If that one is true, the box must use its column; if not, the other is true. The digit goes from the cell on the box’s column that is level with the other. Rows and columns can swap parts.",
  ],
  "three-strong-links": [
    "Three either-or choices for one digit join end to end. If the first end is false, the last is true, so the digit goes from any cell that sees both. When a skyscraper or a kite rules out nothing, try adding a link to one end.",
  ],
  "four-strong-links": [
    "Four either-or choices for one digit join end to end. Start at one end, say “false, true” along each link, and rule the digit out of any cell that sees both ends.",
  ],
  "simple-colouring": [
    "Take one digit. Wherever it has just two places in a row, column or box, give them opposite colours, and spread the colours from pair to pair. One colour is true throughout, and the other false.",
    "A candidate that sees both colours goes. If two cells of one colour see each other, that whole colour goes.",
  ],
  "xy-wing": [
    "A cell that is 1 or 2, the pivot, sees one cell that is 1 or 9 and another that is 2 or 9. Whichever the pivot is, one of those two pincers is 9. So 9 goes from every cell that sees both pincers.",
    "Look only at cells with two candidates. Try each as the pivot, and seek two that it sees which share a third digit.",
  ],
  "xyz-wing": [
    "This is an XY-wing whose pivot has all three digits: 1, 2 or 9, with pincers that are 1 or 9 and 2 or 9. One of the three cells is 9, so it goes from cells that see all three.",
    "Start from a cell with three candidates. One pincer shares its box and the other its line, and the eliminations lie in both.",
  ],
  "w-wing": [
    "Two cells are each 3 or 8, and do not see each other. Some row, column or box has just two places for 3, and each place sees one of the cells. So the cells cannot both be 3, and one is 8. It goes from every cell that sees both.",
    "Look for twin cells far apart. Check first that they could rule something out, and then look for the link.",
  ],
  "wxyz-wing": [
    "Four cells hold four digits between them, and only one of the digits could appear twice. The cells cannot do without that digit, so it goes from any cell that sees all its places in the wing.",
    "Start from a cell with two candidates, and look for three cells of one row, column or box that have four digits, including both of those.",
  ],
  "vwxyz-wing": [
    "This is a WXYZ-wing with five cells and five digits. It counts towards a puzzle’s rating, but hints show it as an ALS-XZ.",
  ],
  "uvwxyz-wing": [
    "This is a WXYZ-wing with six cells and six digits. It counts towards a puzzle’s rating, but hints show it as an ALS-XZ.",
  ],
  "aligned-pair-exclusion": [
    "List the pairs of digits that two cells could take together, and strike each pair that would empty a cell that sees both. A candidate that is left in no pair goes. It counts towards a puzzle’s rating, but hints find a plainer step.",
  ],
  "unique-rectangle": [
    "Four empty cells make a rectangle in two rows, two columns and two boxes. If all were left with just 2 and 6, the digits could swap, and the puzzle would have two solutions. It has one, so something must prevent that.",
    "Look for twin cells on a line, and complete the rectangle. If only one corner has extras, it is neither 2 nor 6. If two corners have the same one extra, that digit goes from cells that see both. If one of the pair must lie in those two corners, the other goes from them.",
  ],
  "hidden-rectangle": [
    "A rectangle in two boxes has 2 and 6 in every corner, and one corner has nothing else. Go to the opposite corner. If the 2 in its row and in its column can only be in the rectangle, that corner cannot be 6: it would force a rectangle of 2s and 6s that could swap.",
  ],
  "unique-loop": [
    "Six or more cells with the same two digits can swap too, if every row, column and box that they touch holds exactly two of them. Treat the cells with extras as you would in a unique rectangle.",
  ],
  bug: [
    "Late in a puzzle, every empty cell but one may have two candidates. Without that cell’s third, each digit would have two places everywhere, and there could not be just one solution. So it takes the digit that appears three times in its row. With a few such extras, one of them is true.",
  ],
  "remote-pair": [
    "Four or more cells are each 3 or 8, and each sees the next, so along the chain the digits take turns. Any cell that sees one from each turn sees both a 3 and an 8, and loses both.",
  ],
  "x-chain": [
    "A long run of either-or choices for one digit. Suppose that one end is false, and follow it until the other is true. The digit goes from any cell that sees both ends.",
  ],
  "xy-chain": [
    "This is an XY-wing made longer. Every cell has two candidates, and sees the next. If the first is not 9, it takes its other digit, which forces the next cell, and so on until the last is 9. One end is 9, so it goes from cells that see both ends.",
    "Start at any cell with two candidates, and follow what is forced. Each time you place the digit that you began by denying, look for a cell that sees both ends.",
  ],
  "mixed-chain": [
    "An alternating inference chain, or AIC, uses both kinds of either-or choice: a cell with two candidates, and a digit with two places. Suppose that one candidate is false, so that its partner is true, so that a rival is false, and so on, ending on “true”.",
    "Either the start or the end is true, so whatever clashes with both goes. If they are different digits in cells that see each other, each cell loses the other’s digit.",
  ],
  "sue-de-coq": [
    "Two cells where a line meets a box have four digits between them. A cell elsewhere on the line has two of those, and a cell elsewhere in the box has the other two. Four cells must use four digits, each once. So the first two go from the rest of the line, and the other two from the rest of the box. Larger forms count the same way.",
  ],
  "als-xz": [
    "An almost locked set is some cells of a row, column or box with one more digit than cells. Take two that share a digit X, where every X in one sees every X in the other. One set goes without X, and must use all its other digits. So another digit Z that both have goes from cells that see every Z in both.",
  ],
  "als-xy-wing": [
    "A middle set is tied to one set by a digit X and to another by a digit Y. It cannot give up both, so one of the outer sets loses its tie and must use all its other digits. A digit Z that both outer sets have goes from cells that see every Z in both.",
  ],
  "cage-remainder": [
    "When a cage has one empty cell, take its placed digits away from its sum. What is left goes in the cell.",
  ],
  "cage-combination": [
    "A cage’s digits all differ and add up to its sum, which leaves few combinations. Two cells that make 6 are 1+5 or 2+4, so neither is 3, nor anything above 5. A digit that is in no combination goes from the whole cage.",
    "Take away any placed digits first, and start with the cages whose sums are very low or very high.",
  ],
  "cage-arrangement": [
    "A combination must also fit the cells. If two cells make 10 and one of them cannot be 3, the other cannot be 7. For each candidate in a cage, ask whether the other cells’ candidates can make up the rest of the sum.",
  ],
  "cage-pointing": [
    "Three cells that make 8 are 1+2+5 or 1+3+4, so they hold a 1 either way. A digit that is in every combination goes from any cell that sees all its places in the cage.",
  ],
  "cage-claiming": [
    "If all of a row’s, column’s or box’s places for a digit lie in one cage, the cage must hold that digit. Strike out the combinations that lack it, and the candidates that only they allowed.",
  ],
  "cage-conflict": [
    "Two cells that make 5 are 1+4 or 2+3. If both see a cell that is 1 or 4, then 1+4 would leave it empty, so they are 2+3. A combination that would leave a neighbouring cage with none goes in the same way.",
  ],
  "rule-of-45": [
    "A row, column or box adds up to 45. If whole cages and placed digits cover all of it but one cell, an innie, that cell is 45 less their total. If they cover it and stick out by one cell, an outie, that cell is their total less 45.",
    "Try each box and each edge line, and then two or three together, which make 90 or 135.",
  ],
  "innies-and-outies": [
    "The rule of 45 gives the sum of two or three innies, or of two or three outies. Treat them as a cage, and rule out what cannot make that sum. Their digits may repeat unless the cells see each other.",
  ],
  "hidden-cage": [
    "Four or more innies or outies can be treated as a cage too. It pays when their sum is very low or very high, or when their cells have few candidates left.",
  ],
  "innie-outie-difference": [
    "With cells left over both inside an area and outside it, the rule of 45 gives their difference. If an outie is 6 more than an innie, the innie is at most 3 and the outie at least 7.",
  ],
  "common-peer": [
    "This is pointing for units of any shape. A region, diagonal or line must put a digit in one of its places, so the digit goes from any cell that sees them all, even if it sees each by a different unit.",
  ],
  "law-of-leftovers": [
    "Two rows hold each digit twice, and so do two regions. If the regions nearly fill the rows, the cells that stick out must hold the same digits as the cells that they leave uncovered. A digit that one group cannot have goes from the other.",
    "Lay a ruler between two rows or columns, and find where it cuts the fewest cells off their regions.",
  ],
  nishio: [
    "Suppose that one candidate is true, and place that digit wherever it is then forced, ignoring all other digits. If some row, column or box is left with no place for it, the candidate goes.",
  ],
  "cell-forcing-chains": [
    "Take a cell with three or more candidates, and follow a chain from each. Whatever all the chains rule out is false, whichever digit the cell takes.",
  ],
  "unit-forcing-chains": [
    "Take a digit with three or more places in a row, column or box, and follow a chain from each. Whatever all the chains rule out is false, wherever the digit goes.",
  ],
  "dynamic-forcing-chains": [
    "Suppose that one candidate is true, and fill in every single that follows, crossing out candidates as you go. If a cell or a digit runs out of options, the candidate goes.",
  ],
  "case-analysis": [
    "Suppose a candidate, and fill in singles. Where they run out, split into cases and follow each. If every case breaks a rule, the candidate goes. It always works, but it is search and not a pattern.",
    "In a killer, the sums rule out candidates between the singles. Hardly any ordinary puzzle needs it, so these examples are X Sudokus.",
  ],
};
