// Boards as people, spreadsheets and language models write them.
import { describe, test } from "node:test";
import { assertReads } from "./reading/expect.mjs";

const BOARD = "XO./.X./O.X";
const BLANK = ".../.../...";
const K = { k: 3 };
const NUMBERS = { symbols: { x: 1, o: 2, empty: 0 } };

function reads(cases) {
  for (const [name, text, options, rows = BOARD] of cases) test(name, () => assertReads(text, options, rows));
}

describe("lines", () =>
  reads([
    ["carriage returns", "XO.\r.X.\rO.X\r"],
    ["mixed line ends", "XO.\r\n.X.\nO.X\r"],
    ["doubled carriage returns", "XO.\r\r\n.X.\r\r\nO.X\r\r\n"],
    ["blank lines between rows", "X O .\n\n. X .\n\nO . X"],
    ["slashes with spaces", "XO. / .X. / O.X"],
    ["slashes between spaced rows", "X O . / . X . / O . X"],
    ["slashes, spaces for empty", "XO / X /O X"],
    ["one spaced line", "X O . . X . O . X"],
    ["one line, rows split by spaces", "XO. .X. O.X"],
    ["indented by tabs", "\t\tXO.\n\t\t.X.\n\t\tO.X\n\t"],
    ["indented unevenly", "XO.\n  .X.  \n O.X"],
    ["a template literal with spaces for empty", "\n    XO \n     X \n    O X\n  "],
    ["no-break spaces as gaps", "X\u00a0O\u00a0.\n.\u00a0X\u00a0.\nO\u00a0.\u00a0X"],
    ["keycap numbers", "❌⭕3️⃣\n4️⃣❌6️⃣\n⭕8️⃣❌"],
    ["spaced emoji", "❌ ⭕ ⬜\n⬜ ❌ ⬜\n⭕ ⬜ ❌"],
    ["all dashes", "---\n---\n---", undefined, BLANK],
    ["all underscores", "_ _ _\n_ _ _\n_ _ _", K, BLANK],
    ["all numbers", "1 2 3\n4 5 6\n7 8 9", undefined, BLANK],
    ["spaces for empty, in rows that have their ends", "X O\nO X\nX  ", undefined, "X.O/O.X/X.."],
  ]));

describe("titles and fences", () =>
  reads([
    ["a heading", "## Move 5\n\nXO.\n.X.\nO.X"],
    ["a bold title", "**Current board:**\n\nXO.\n.X.\nO.X"],
    ["a fence with a language", "```plaintext\nXO \n X \nO X\n```"],
    ["a fence of tildes", "~~~\nXO.\n.X.\nO.X\n~~~\n"],
    ["a title inside the fence", "```\nBoard:\nXO.\n.X.\nO.X\n```"],
    ["inline code", "`XO./.X./O.X`"],
  ]));

describe("margins and wrappers", () =>
  reads([
    ["a Rust doc comment", "/// X O .\n/// . X .\n/// O . X"],
    ["a comment with no gap", "#X|O| \n# |X| \n#O| |X".replaceAll("#", "//")],
    ["a comment above code", "    # X O .\n    # . X .\n    # O . X\n    assert winner(board) is None"],
    ["a block comment that starts and ends on a row", "/* X | O | .\n * . | X | .\n * O | . | X */"],
    ["a block comment with no stars", "/*\n  XO.\n  .X.\n  O.X\n*/"],
    ["one line in a comment", "// XO./.X./O.X"],
    ["the end of a call", '    "XO ",\n    " X ",\n    "O X")));'],
    ["a docstring", '"""\nXO \n X \nO X\n"""'],
    ["a template literal", "const board = `XO.\n.X.\nO.X`;"],
    ["a grid in a string", 'print("X|O| \\n-+-+-\\n |X| \\n-+-+-\\nO| |X\\n")'],
    ["escaped line ends in JSON", JSON.stringify({ board: "XO.\n.X.\nO.X", turn: "O" })],
    ["a call with more arguments", 'isWinner([["X","O",""],["","X",""],["O","","X"]], "X")'],
    ["calls within a call", 'List.of(List.of("X","O",""), List.of("","X",""), List.of("O","","X"))'],
    ["comments in a list", '[\n  "XO ", // top\n  " X ",\n  "O X", // bottom\n]'],
  ]));

describe("CSV", () =>
  reads([
    ["as Excel saves it", "\ufeffX,O,\r\n,X,\r\nO,,X\r\n"],
    ["quoted", '"X","O",""\n"","X",""\n"O","","X"'],
    ["a space after each comma", "X, O, \n, X, \nO, , X"],
    ["with Excel's delimiter line", "sep=;\r\nX;O;\r\n;X;\r\nO;;X\r\n"],
    ["with a header", "A,B,C\nX,O,\n,X,\nO,,X"],
    ["with named columns", "col1,col2,col3\nX,O,\n,X,\nO,,X"],
    ["as pandas saves it", ",0,1,2\n0,X,O,\n1,,X,\n2,O,,X\n"],
    ["as R saves it", '"","A","B","C"\n"1","X","O",""\n"2","","X",""\n"3","O","","X"\n'],
    ["blank", ",,\n,,\n,,", undefined, BLANK],
    ["blank first and last rows", "\t\t\n\tX\t\n\t\t\n", K, ".../.X./..."],
    [
      "labelled tabs, with a space after each row",
      "\tA\tB\tC \na\t\t\tO \nb\t\t\t \nc\t\t\tX ",
      undefined,
      "..O/.../..X",
    ],
    ["numbers", "1,2,0\n0,1,0\n2,0,1", NUMBERS],
    ["negative numbers", " 1 -1  0\n 0  1  0\n-1  0  1", { symbols: { x: 1, o: -1, empty: 0 } }],
    ["words", "red,blue,\n,red,\nblue,,red", { symbols: { x: "red", o: "blue", empty: "" } }],
    ["a first row that looks like labels", "0,1,2\n0,1,0\n0,0,0", NUMBERS, ".XO/.X./..."],
    ["a header, and a last row that looks like one", "A;B;C\n0;2;0\n2;2;0\n0;1;2", NUMBERS, ".O./OO./.XO"],
  ]));

describe("grids", () =>
  reads([
    ["bars alone", "X|O| \n |X| \nO| |X"],
    ["bars alone, trimmed", "X|O|\n |X|\nO| |X"],
    ["narrow dividers", "X|O| \n-+-+-\n |X| \n-+-+-\nO| |X"],
    ["plain dividers", "X | O |  \n---------\n  | X |  \n---------\nO |   | X"],
    ["dividers with bars", " X | O |   \n---|---|---\n   | X |   \n---|---|---\n O |   | X "],
    ["dividers of equals signs", " X | O | . \n===========\n . | X | . \n===========\n O | . | X "],
    ["dividers of em dashes", "X | O | .\n—————\n. | X | .\n—————\nO | . | X"],
    ["a divider after every row", "X | O |  \n-----\n  | X |  \n-----\nO |   | X\n-----"],
    ["a divider as short as a row", "X|O|-\n-----\n-|X|-\n-----\nO|-|X", K],
    ["dividers with the form of a row", "XO-\n---\n-X-\n---\nO-X"],
    ["spaces collapsed by a web page", "X | O |\n---+---+---\n| X |\n---+---+---\nO | | X"],
    ["first line stripped", "X | O |   \n-----------\n   | X |   \n-----------\n O |   | X"],
    [
      "tall cells",
      "     |     |\n  X  |  O  |\n_____|_____|_____\n     |     |\n     |  X  |\n_____|_____|_____\n     |     |\n  O  |     |  X\n     |     |",
    ],
    [
      "an ASCII box",
      "+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n| O |   | X |\n+---+---+---+",
      K,
    ],
    ["a frame of dashes", "---------\n| X O   |\n|   X   |\n| O   X |\n---------"],
    ["a tight frame", "+---+\n|XO |\n| X |\n|O X|\n+---+"],
    ["an indented frame", "  |XOO|\n  |OXX|", K, "XOO/OXX"],
    [
      "a double box",
      "╔═══╦═══╦═══╗\n║ X ║ O ║   ║\n╠═══╬═══╬═══╣\n║   ║ X ║   ║\n╠═══╬═══╬═══╣\n║ O ║   ║ X ║\n╚═══╩═══╩═══╝",
    ],
    ["a heavy grid", " X ┃ O ┃   \n━━━╋━━━╋━━━\n   ┃ X ┃   \n━━━╋━━━╋━━━\n O ┃   ┃ X "],
    ["a round box", "╭───────╮\n│ X O · │\n│ · X · │\n│ O · X │\n╰───────╯"],
    ["spaced brackets", "[ X ] [ O ] [   ]\n[   ] [ X ] [   ]\n[ O ] [   ] [ X ]"],
    ["brackets around rows", "[X O .]\n[. X .]\n[O . X]"],
    ["parentheses", "(X)(O)( )\n( )(X)( )\n(O)( )(X)"],
    ["blank", "   |   |   \n---+---+---\n   |   |   \n---+---+---\n   |   |   ", undefined, BLANK],
    ["numbers of two digits", " X |  2 |  3 |  4\n 5 |  O |  7 |  8\n 9 | 10 |  X | 12", K, "X.../.O../..X."],
  ]));

describe("Markdown tables", () =>
  reads([
    [
      "labels on both sides",
      "|   | A | B | C |\n|---|---|---|---|\n| 1 | X | O |   |\n| 2 |   | X |   |\n| 3 | O |   | X |",
      K,
    ],
    [
      "bold labels",
      "| | **1** | **2** | **3** |\n|-|-|-|-|\n| **A** | X | O | |\n| **B** | | X | |\n| **C** | O | | X |",
    ],
    [
      "named labels",
      "| | Col 1 | Col 2 | Col 3 |\n|:--|:-:|:-:|--:|\n| Row 1 | X | O | - |\n| Row 2 | - | X | - |\n| Row 3 | O | - | X |",
    ],
    [
      "a named corner",
      "| Row/Col | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | X | O | . |\n| 1 | . | X | . |\n| 2 | O | . | X |",
    ],
    ["numbers as the header", "| 1 | 2 | 3 |\n|---|---|---|\n| X | O |   |\n|   | X |   |\n| O |   | X |"],
    ["no outer bars", "A | B | C\n--- | --- | ---\nX | O | .\n. | X | .\nO | . | X"],
    [
      "a blank first row as the header",
      "|   |   |   |\n|---|---|---|\n|   | X |   |\n| O |   |   |",
      undefined,
      ".../.X./O..",
    ],
    ["a short divider among dashes", "| X | O | - |\n| - | - | - |\n| - | X | - |\n| O | - | X |"],
    ["code and bold", "| `X` | __O__ | . |\n|---|---|---|\n| . | **X** | . |\n| O | . | X |"],
    ["emoji", "| ❌ | ⭕ | ⬜ |\n|:--:|:--:|:--:|\n| ⬜ | ❌ | ⬜ |\n| ⭕ | ⬜ | ❌ |"],
    ["a single column", "| X |\n|---|\n| O |", { k: 3, width: 1 }, "X/O"],
  ]));

describe("labels", () =>
  reads([
    ["numbers on both sides", "  0 1 2\n0 X O .\n1 . X .\n2 O . X"],
    ["spaces for empty", "  1 2 3\nA X O  \nB   X  \nC O   X", K],
    ["spaces for empty, trimmed", "  1 2 3\nA X O\nB   X\nC O   X"],
    ["as in chess", "3 X O .\n2 . X .\n1 O . X\n  a b c"],
    ["on all four sides", "  A B C\n3 X O . 3\n2 . X . 2\n1 O . X 1\n  A B C", K],
    ["named rows", "Row 1: X O _\nRow 2: _ X _\nRow 3: O _ X"],
    ["named rows with bars", "Row 0: X | O |  \nRow 1:   | X |  \nRow 2: O |   | X"],
    ["a numbered list", "1. X O .\n2. . X .\n3. O . X"],
    ["touching", " abc\n1XO.\n2.X.\n3O.X"],
    ["behind a bar", "  | 1 2 3\n--+------\nA | X O .\nB | . X .\nC | O . X"],
    ["as pandas prints them", "   0  1  2\n0  X  O   \n1     X   \n2  O     X"],
    [
      "letters that skip I, as in Go",
      "  A B C D E F G H J\n2 X . . . . . . . O\n1 . . . . . . . . X",
      K,
      "X.......O/........X",
    ],
    [
      "letters up to O",
      "  A B C D E F G H I J K L M N O\n1 X . . . . . . . . . . . . . O\n2 . . . . . . . . . . . . . . X",
      K,
      "X.............O/..............X",
    ],
    [
      "below, with a blank first row",
      "1 |   |   |   |\n2 | X | X |   |\n3 | O |   |   |\n    A   B   C",
      undefined,
      ".../XX./O..",
    ],
    ["a blank first row", "0      \n1 X   O\n2   X  ", { k: 3, width: 3 }, ".../X.O/.X."],
    ["a blank last row", "A,X\nB,", { k: 3, width: 1, height: 2 }, "X/."],
    ["blank last rows, trimmed", "1 XO\n2 OX\n3\n4", { k: 3, width: 2, height: 4 }, "XO/OX/../.."],
    ["below trimmed rows", "  O\n  X\n\n  0 1 2", undefined, "O../X../..."],
    ["over an empty last column, trimmed", "  1 2 3\n3   O\n2 X\n1   X", undefined, ".O./X../.X."],
    ["above rows of dashes", "1 2\n-|-\n-|-", K, "../.."],
    [
      "above a frame, with spaces for empty",
      "  1 2 3 4\n+---------+\n|   O     |\n|         |\n+---------+",
      { k: 3, width: 4, height: 2 },
      ".O../....",
    ],
    [
      "over one blank row",
      "| 1 | 2 | 3 |\n|---|---|---|\n| X | O | X |\n|   |   |   |\n| O | X | O |",
      undefined,
      "XOX/.../OXO",
    ],
    ["on a row that counts up", "A 1 0 1\nB 0 1 2", { k: 3, ...NUMBERS }, "X.X/.XO"],
    ["beside a last column that counts up", "0 1 2 0\n1 0 2 1\n2 2 1 2", NUMBERS, "XO./.OX/OXO"],
    ["a blank header over dashes", "|  |  |\n|---|---|\n| - | - |\n| - | - |", K, "../.."],
    [
      "with their tens on a line above",
      "                      1 1\n  0 1 2 3 4 5 6 7 8 9 0 1\n0 X . . . . . . . . . . .\n1 . . . . . . . . . . . O",
      K,
      "X.........../...........O",
    ],
    ["under a corner that names the axes", "(x,y) | 0 | 1 | 2\n0 | X | O | .\n1 | . | X | .\n2 | O | . | X"],
    ["beside a frame", "A |OX|\nB |O |", K, "OX/O."],
    ["above indented, trimmed rows", "  0123\n  XO\n  OX", { k: 3, width: 4 }, "XO../OX.."],
  ]));

describe("dashes and underscores, with only k", () =>
  reads([
    ["dividers among dots", "XO.\n---\n.X.\n---\nO.X", K],
    ["dividers among blank cells", "X|O| \n-|-|-\n |X| \n-|-|-\nO| |X", K],
    ["dividers among numbers", "X|O|3\n-|-|-\n4|X|6\n-|-|-\nO|8|X", K],
    ["dividers of underscores among dashes", "X|O|-\n_|_|_\n-|X|-\n_|_|_\nO|-|X", K],
    ["rows above a full one", "---\n---\nXOX", K, ".../.../XOX"],
    ["a row between slashes", "XOXO/----/OXOX/XOXO", K, "XOXO/..../OXOX/XOXO"],
    ["a blank header over underscores", "|   |   |\n|---|---|\n| _ | _ |\n| _ | _ |", K, "../.."],
  ]));

describe("what spreadsheets and editors leave over", () =>
  reads([
    ["a separator after every field", "X,O,,\n,X,,\nO,,X,"],
    ["a tab after every field, and a spare row", "X\tO\t\t\n\tX\t\t\nO\t\tX\t\n\t\t\t"],
    ["a comma after the last cell of a list", "X,O,,,X,,O,,X,"],
    ["spare rows under a blank one", "X,O,\n,X,\n,,\n,,\n,,", undefined, "XO./.X./..."],
    ["an empty line among tabs", "X\tO\t\n\n\tX\t\nO\t\tX", K],
    ["an empty line among spaces", "XO \n\n X \nO X"],
    ["an empty line among dividers", "OXX\n\n---\nXXO\n---\nXOX", undefined, "OXX/XXO/XOX"],
    ["spaces after a blank row", "X O\n     \n OX", undefined, "X.O/.../.OX"],
    ["a bar after every cell, and an empty first column", " | |X|\n | |O|\n | | |", undefined, "..X/..O/..."],
    ["double spacing", "XOX\n\nOXO\n\nOXO", K, "XOX/OXO/OXO"],
    ["rows joined by commas", "XO., .X., O.X"],
    ["rows joined by bars, spaces for empty", "XO | X |O X"],
    ["rows joined by semicolons", "[1 2 0; 0 1 0; 2 0 1]", NUMBERS],
    ["rows in quotes", '"XO ", " X ", "O X"'],
  ]));

describe("other prints", () =>
  reads([
    ["framed floors", " ___ ___ ___\n|_X_|_O_|___|\n|___|_X_|___|\n|_O_|___|_X_|"],
    ["crossings that touch", "●○┐\n├●┤\n○┴●", K],
    ["crossings with uprights", "●─○─┐\n│ │ │\n├─●─┤\n│ │ │\n○─┴─●", K],
    ["crossings alone", "┌┬┐\n├┼┤\n└┴┘", K, BLANK],
    ["escaped spaces", "| X | O | &nbsp; |\n|---|---|---|\n| &nbsp; | X | &nbsp; |\n| O | &nbsp; | X |", K],
    ["a quotation, spaces for empty", "> XO \n>  X \n> O X"],
    ["a browser's table", "(index)\t0\t1\t2\n0\t'X'\t'O'\t''\n1\t''\t'X'\t''\n2\t'O'\t''\t'X'\nArray(3)"],
    ["a table of row strings", "┌─┬─┐\n│ (index) │ Values │\n│ 0 │ 'XO ' │\n│ 1 │ ' X ' │\n│ 2 │ 'O X' │\n└─┴─┘"],
    ["floats in CSV", "1.0,-1.0,0.0\n0.0,1.0,-0.0\n-1.0,0.0,1.0", { symbols: { x: 1, o: -1, empty: 0 } }],
    ["as savetxt writes them", "1.00e+00 2.00e+00 0.00e+00\n0. 1. 0.\n2. 0. 1.", NUMBERS],
    ["labels that touch a blank cell", " ABC\n1O O\n2 OO\n3 O ", undefined, "O.O/.OO/.O."],
  ]));
