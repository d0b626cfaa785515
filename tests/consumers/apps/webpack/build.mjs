import webpack from "webpack";

const [mode, entry] = process.argv.slice(2);
const config = { mode, entry, output: { path: process.cwd(), filename: "bundle.js" } };

webpack(config, (error, stats) => {
  if (error) throw error;
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
  console.log(JSON.stringify([...errors, ...warnings].map(({ message }) => message)));
});
