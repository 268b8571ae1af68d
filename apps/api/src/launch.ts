#!/usr/bin/env node
// Runs the bundle with V8's compiled code from the build, as compiling would take longer than checking a small file.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** The chunks that have run, by path. */
export const chunks = new Map<string, { readonly script: Script; readonly exports: object }>();

function runChunk(filename: string): object {
  const known = chunks.get(filename);
  if (known) return known.exports;
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  // V8 itself passes over code that another version of it compiled.
  const cachedData = existsSync(`${filename}.v8`) ? readFileSync(`${filename}.v8`) : undefined;
  const chunk = { script: new Script(source, { filename, cachedData }), exports: {} };
  chunks.set(filename, chunk);
  const folder = dirname(filename);
  const load = (id: string): unknown => (id.startsWith('.') ? runChunk(join(folder, id)) : require(id));
  chunk.script.runInThisContext()(chunk.exports, load, filename, folder);
  return chunk.exports;
}

runChunk(join(__dirname, 'main.js'));
