export default { build: { rolldownOptions: { input: "small-game.mjs", output: { entryFileNames: "small-game.js" } } } };
