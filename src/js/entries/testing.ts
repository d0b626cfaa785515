// These import the package by name, so that an app that uses both entries has one copy of the wasm.
export { allBoards, type Filling } from "../testing/boards.js";
export { type Grade, grade, type Mistake } from "../testing/grade.js";
export { HARNESSES, type Harness } from "../testing/harnesses.js";
