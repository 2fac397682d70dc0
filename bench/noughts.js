// Plays random games of noughts and crosses with boardgame.io, to set beside
// BenchmarkNoughts. docs/speed.md says how to run it.
const { RandomBot, Simulate } = require("boardgame.io/ai");
const { InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");

/** @typedef {{cells: (string | null)[]}} Board */

const GAMES = 5000;
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/** @param {Board} G */
const enumerate = (G) => G.cells.flatMap((cell, at) => (cell === null ? [{ move: "mark", args: [at] }] : []));

const game = ProcessGameConfig({
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @param {{G: Board, playerID: string}} state @param {number} at */
    mark({ G, playerID }, at) {
      G.cells[at] = playerID;
    },
  },
  /** @param {{G: Board, ctx: {currentPlayer: string}}} state */
  endIf({ G, ctx }) {
    if (LINES.some((line) => line.every((at) => G.cells[at] === ctx.currentPlayer))) return { winner: ctx.currentPlayer };
    return G.cells.includes(null) ? undefined : { draw: true };
  },
});

async function main() {
  const before = process.cpuUsage();
  for (let seed = 1; seed <= GAMES; seed++) {
    await Simulate({ game, bots: new RandomBot({ enumerate, seed }), state: InitializeGame({ game, numPlayers: 2 }) });
  }
  const { user, system } = process.cpuUsage(before);
  console.log(Math.round((GAMES * 1e6) / (user + system)), "games per CPU second");
}

main();
