export default { build: { rolldownOptions: { input: "classic.mjs", output: { entryFileNames: "classic.js" } } } };
