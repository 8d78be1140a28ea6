import { configure } from '@testing-library/dom';

// The default of one second would make each `findBy` a test of the machine's speed.
configure({ asyncUtilTimeout: 20_000 });
