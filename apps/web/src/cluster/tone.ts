export type Tone = 'success' | 'warning' | 'error' | 'neutral' | 'unknown';
