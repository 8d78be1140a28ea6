export { createSearchBot, type SearchBot, type SearchPrompt } from './bot/search-bot.js';
export { defineSearch, type DefinedSearch } from './bot/define-search.js';
export type { RankedMove, Search, SearchBudget, SearchOptions } from './bot/search.js';
