// The only copy of the lines that make a solution print its answers. The grader page shows them, and
// tests/consumers/full/grading.test.mjs runs them.
//
// Each call gets a new board and a new `Solution`, since a solution may change either. The line is printed last and in
// one piece, so that a crash leaves no answers that could pass for all of them.

/** What turns a solution of LeetCode 794 into a program that prints the text for `grade`. */
export interface Harness {
  readonly language: "Python" | "Java" | "C++" | "JavaScript";
  /** The lines that go above the solution: the usual imports, which LeetCode adds unseen. Empty if it needs none. */
  readonly above: string;
  /** The lines that go under it. */
  readonly below: string;
  /** A name for the file that holds all three. */
  readonly file: string;
  /** The commands that compile and run that file. The last prints the text. */
  readonly commands: readonly string[];
}

const PYTHON: Harness = {
  language: "Python",
  // A name that is missing here would fail a right solution. Later lines win: `typing` has a `Counter` too, `math` a
  // `pow`, and `copy` a function of its own name.
  above: `from typing import *
from re import *; from string import *
from bisect import *; from collections import *
from copy import *; from functools import *
from heapq import *; from itertools import *
from math import *; from operator import *
from builtins import *
import bisect, collections, copy, functools, heapq
import itertools, math, operator, re, string, sys`,
  below: `def print_all_answers():
    from itertools import product
    rows = ["".join(row) for row in product(" XO", repeat=3)]
    line = ""
    for board in product(rows, repeat=3):
        solve = Solution().validTicTacToe
        try:
            got = solve(list(board))
        except Exception:
            got = None
        line += "1" if got is True else "0" if got is False else "E"
    print(line)

print_all_answers()`,
  file: "solution.py",
  commands: ["python3 solution.py"],
};

const JAVA: Harness = {
  language: "Java",
  above: `import java.util.*;
import java.util.function.*;
import java.util.stream.*;`,
  // `Main` is not public, so that `Solution` may be.
  below: `class Main {
    public static void main(String[] args) {
        StringBuilder line = new StringBuilder();
        for (int n = 0; n < 19683; n++) {
            String[] board = {"", "", ""};
            for (int i = 0, unit = 6561; i < 9; i++, unit /= 3)
                board[i / 3] += " XO".charAt(n / unit % 3);
            try {
                line.append(new Solution().validTicTacToe(board) ? '1' : '0');
            } catch (Throwable thrown) {
                line.append('E');
            }
        }
        System.out.println(line);
    }
}`,
  file: "Solution.java",
  commands: ["javac Solution.java", "java -cp . Main"],
};

const CPP: Harness = {
  language: "C++",
  // Only GCC has <bits/stdc++.h>.
  above: `#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;`,
  below: `#include <iostream>
int main() {
    std::string line;
    for (int n = 0; n < 19683; n++) {
        std::vector<std::string> board(3);
        for (int i = 0, unit = 6561; i < 9; i++, unit /= 3)
            board[i / 3] += " XO"[n / unit % 3];
        try {
            line += Solution().validTicTacToe(board) ? '1' : '0';
        } catch (...) {
            line += 'E';
        }
    }
    std::cout << line << std::endl;
}`,
  file: "solution.cpp",
  // A path with no `return` would give any answer, and be graded on it.
  commands: ["g++ -std=c++20 -Werror=return-type solution.cpp -o solution", "./solution"],
};

const JAVASCRIPT: Harness = {
  language: "JavaScript",
  above: "",
  below: `function printAllAnswers(solve) {
  let line = "";
  for (let n = 0; n < 19683; n++) {
    const digits = n.toString(3).padStart(9, "0");
    const cells = digits.replace(/./g, (digit) => " XO"[digit]);
    try {
      const got = solve(cells.match(/.../g));
      line += got === true ? "1" : got === false ? "0" : "E";
    } catch {
      line += "E";
    }
  }
  console.log(line);
}
printAllAnswers(validTicTacToe);`,
  file: "solution.js",
  commands: ["node solution.js"],
};

/** One for each language that the grader page offers. */
export const HARNESSES: readonly Harness[] = [PYTHON, JAVA, CPP, JAVASCRIPT];
