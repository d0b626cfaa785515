// Solutions of LeetCode 794 as people write them there, with no imports. Each spoils its argument, and keeps its counts
// in the object where it has one. They differ only in their `ending`: what they do if O has moved after X won.

const python = (ending) => `class Solution:
    def __init__(self):
        self.counts = Counter()

    def validTicTacToe(self, board: List[str]) -> bool:
        cells = "".join(board)
        board.clear()
        self.counts.update(cells)
        lead = self.counts["X"] - self.counts["O"]
        lines = "012 345 678 036 147 258 048 246".split()
        x, o = (any(all(cells[int(i)] == mark for i in line) for line in lines) for mark in "XO")
        if lead not in (0, 1) or (o and (x or lead == 1)):
            return False
        if x and lead == 0:
            ${ending}
        return True`;

const java = (ending) => `public class Solution {
    int lead;

    boolean wins(String cells, char mark) {
        return Stream.of("012 345 678 036 147 258 048 246".split(" "))
            .anyMatch(line -> line.chars().allMatch(i -> cells.charAt(i - '0') == mark));
    }

    public boolean validTicTacToe(String[] board) {
        String cells = String.join("", board);
        Arrays.fill(board, null);
        for (char cell : cells.toCharArray()) lead += cell == 'X' ? 1 : cell == 'O' ? -1 : 0;
        boolean x = wins(cells, 'X'), o = wins(cells, 'O');
        if (lead < 0 || lead > 1 || (o && (x || lead == 1))) return false;
        if (x && lead == 0) { ${ending} }
        return true;
    }
}`;

const cpp = (ending) => `class Solution {
    unordered_map<char, int> counts;

    bool wins(string cells, char mark) {
        for (string line : {"012", "345", "678", "036", "147", "258", "048", "246"})
            if (all_of(line.begin(), line.end(), [&](char i) { return cells[i - '0'] == mark; })) return true;
        return false;
    }

public:
    bool validTicTacToe(vector<string>& board) {
        string cells = board[0] + board[1] + board[2];
        board.clear();
        for (char cell : cells) counts[cell]++;
        int lead = counts['X'] - counts['O'];
        bool x = wins(cells, 'X'), o = wins(cells, 'O');
        if (lead < 0 || lead > 1 || (o && (x || lead == 1))) return false;
        if (x && lead == 0) { ${ending} }
        return true;
    }
};`;

const javascript = (ending) => `var validTicTacToe = function (board) {
  const cells = board.splice(0).join("");
  const lead = cells.split("X").length - cells.split("O").length;
  const lines = "012 345 678 036 147 258 048 246".split(" ");
  const [x, o] = [..."XO"].map((mark) => lines.some((line) => [...line].every((i) => cells[i] === mark)));
  if (lead < 0 || lead > 1 || (o && (x || lead === 1))) return false;
  if (x && lead === 0) { ${ending} }
  return true;
}`;

/** By language, and then by what they do. Java and C++ can return nothing but a boolean. */
export const SOLUTIONS = {
  Python: {
    right: python("return False"),
    lenient: python("return True"),
    throws: python("return board[0]"),
    "returns nothing": python("return"),
    "returns 0": python("return 0"),
    prints: python('print("late"); return False'),
  },
  Java: {
    right: java("return false;"),
    lenient: java("return true;"),
    throws: java("return board[0].isEmpty();"),
    prints: java('System.out.println("late"); return false;'),
  },
  "C++": {
    right: cpp("return false;"),
    lenient: cpp("return true;"),
    throws: cpp("return board.at(0).empty();"),
    prints: cpp('cout << "late" << endl; return false;'),
  },
  JavaScript: {
    right: javascript("return false;"),
    lenient: javascript("return true;"),
    throws: javascript("return board[0].length;"),
    "returns nothing": javascript("return;"),
    "returns 0": javascript("return 0;"),
    prints: javascript('console.log("late"); return false;'),
  },
};
