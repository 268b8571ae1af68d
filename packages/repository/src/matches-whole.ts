import { RE2JS } from 're2js';

/** For a pattern from a user's file, read as Go reads it. One that is no pattern matches nothing. */
export function matchesWhole(pattern: string, text: string): boolean {
  if (/^[\w-]*$/.test(pattern)) return pattern === text;
  try {
    return RE2JS.matches(pattern, text);
  } catch {
    return false;
  }
}
