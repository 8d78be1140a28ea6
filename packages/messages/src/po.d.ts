/** A catalog, as the `catalogs` plugin compiles it. */
declare module '*.po' {
  const catalog: Readonly<Record<string, unknown>>;
  export default catalog;
}
