export const MODIFIER = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';
