import type { Game } from "tictactoe-validator/game";

export function plain(rows: string[]): boolean;
export function tuned(rows: string[]): boolean;
export function tunedBatch(cells: Uint8Array): Uint8Array;
export function countRuns(rows: string[], k: number): number;
export function dropOrder(rows: string[]): boolean;
export function plainPlay(game: Game, column: number): Game;
export function plainGrid(board: unknown[][], k: number, x: unknown, o: unknown): boolean;
