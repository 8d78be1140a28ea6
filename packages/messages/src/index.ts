export { catalogs } from './catalogs-plugin.js';
export { compileCatalog } from './compile-catalog.js';
export { readPo, writePo, type PoFile } from './po-file.js';
export { addTexts, messagesIn, sourcesIn, type Messages } from './sources.js';
export { describeCatalog, EMPTY_CATALOG, updateCatalog } from './update-catalog.js';
export { addDerivedTexts } from './derived.js';
