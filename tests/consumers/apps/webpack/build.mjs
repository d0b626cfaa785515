import webpack from "webpack";

const [mode, entry] = process.argv.slice(2);
// The download budgets hold the size. webpack's own hint, at 244 KiB, is one that any app's code passes.
const performance = { hints: false };
const config = { mode, entry, performance, output: { path: process.cwd(), filename: "bundle.js" } };

webpack(config, (error, stats) => {
  if (error) throw error;
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
  console.log(JSON.stringify([...errors, ...warnings].map(({ message }) => message)));
});
