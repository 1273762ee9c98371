"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/render/units.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
function duration(ms) {
  const seconds = Math.max(Math.round(ms / 1e3), 0);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function firstOf(items, max) {
  return items.length > max ? [...items.slice(0, max), `and ${items.length - max} more`] : items;
}
var indent = (text, spaces = 2) => text.replace(/^(?=.)/gm, " ".repeat(spaces));
var paragraphs = (...blocks) => blocks.filter(Boolean).join("\n\n");
var listing = (heading, items, max = 50) => items.length ? `${heading}
${indent(firstOf(items, max).join("\n"))}` : "";
var TITLE_LENGTH = 72;
function oneLine(text) {
  const line = text.trim().slice(0, 4 * TITLE_LENGTH).replace(/\s+/g, " ");
  return line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH - 1)}\u2026` : line;
}
function abridge(text, max, howToSeeAll) {
  if (text.length <= max) return text;
  const gap = `[${text.length - max} characters are left out here. For all of it, ${howToSeeAll}]`;
  return paragraphs(text.slice(0, max / 2), gap, text.slice(-max / 2));
}










exports.count = count; exports.duration = duration; exports.firstOf = firstOf; exports.indent = indent; exports.paragraphs = paragraphs; exports.listing = listing; exports.oneLine = oneLine; exports.abridge = abridge;
