import { type CSSVariablesResolver, createTheme } from '@mantine/core';

const instant = { transitionProps: { duration: 0 } };

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  fontFamilyMonospace: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSizes: { xs: '12px', sm: '13px', md: '13px', lg: '15px', xl: '18px' },
  headings: { fontWeight: '600' },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  primaryColor: 'brand',
  primaryShade: 6,
  colors: {
    brand: [
      '#eef0fe',
      '#dde1fb',
      '#bac2f6',
      '#9aa5f3',
      '#8391ef',
      '#6373e6',
      '#4353d9',
      '#3846c0',
      '#2f3ba3',
      '#283285',
    ],
    dark: [
      '#e6e8ee',
      '#c3c7d1',
      '#9ba1af',
      '#7b8190',
      '#363a45',
      '#2a2d36',
      '#1f2229',
      '#17191f',
      '#121419',
      '#0d0e12',
    ],
  },
  components: {
    Button: { defaultProps: { size: 'xs', fw: 500, fz: 'sm' } },
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Menu: { defaultProps: { shadow: 'md', ...instant } },
    Popover: { defaultProps: { shadow: 'md', ...instant } },
    Tooltip: { defaultProps: { openDelay: 400, fz: 'xs' } },
    Modal: {
      defaultProps: {
        radius: 10,
        yOffset: '10vh',
        overlayProps: { backgroundOpacity: 0.4 },
        closeButtonProps: { 'aria-label': 'Close' },
        ...instant,
      },
      styles: { title: { fontWeight: 600, fontSize: 15 } },
    },
  },
});

// Mantine's own greys and red fall short of the contrast that WCAG AA asks for.
const legible = {
  '--mantine-color-text': 'var(--fw-text)',
  '--mantine-color-dimmed': 'var(--fw-text-muted)',
  '--mantine-color-placeholder': 'var(--fw-text-faint)',
  '--mantine-color-error': 'var(--fw-error)',
  '--mantine-color-default-border': 'var(--fw-border-strong)',
};

export const cssVariablesResolver: CSSVariablesResolver = () => ({ variables: {}, light: legible, dark: legible });
