export { renderZone, type RenderedZone, type RenderZoneOptions } from './render-zone.js';
