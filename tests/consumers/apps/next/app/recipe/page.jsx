"use client";
import { useState } from "react";
import { newGame, play, undo } from "tictactoe-validator/game";

export default function TicTacToe() {
  const [game, setGame] = useState(newGame);
  const cells = [...game.rows.join("")].map((mark, cell) => ({ mark, cell }));
  const status = { ongoing: `${game.turn} is next.`, won: `${game.winner} has won.`, draw: "It is a draw." };
  return (
    <main style={{ display: "grid", gridTemplateColumns: "repeat(3, 4em)" }}>
      {cells.map(({ mark, cell }) => (
        <button key={cell} type="button" onClick={() => setGame(play(game, cell).game)}>
          {mark}
        </button>
      ))}
      <button type="button" onClick={() => setGame(undo(game))}>
        Undo
      </button>
      <output>{status[game.status]}</output>
    </main>
  );
}
