export { ChartSymbol, DungeonChart, type ChartThing, type DungeonChartProps } from './map/dungeon-chart.js';
export { DelveTable } from './table/delve-table.js';
export type { DelveTableProps, WayOn } from './table/props.js';
export { DELVE_TRANSLATIONS } from './translations.js';
