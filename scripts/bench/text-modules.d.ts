/** The stock's files, which esbuild and wrangler import as strings. */
declare module "*.txt" {
  const text: string;
  export default text;
}
