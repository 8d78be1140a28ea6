import { mergeConfig } from 'vitest/config';
import dom from '../../vitest.dom.js';

export default mergeConfig(dom, { resolve: { tsconfigPaths: true } });
