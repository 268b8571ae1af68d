const LAUNCH_KEY = 'formwork.launch-token';
const BEARER_KEY = 'formwork.cluster-token';
export const DESTINATION_KEY = 'formwork.target';

export function credentialHeaders(): Record<string, string> {
  const launch = sessionStorage.getItem(LAUNCH_KEY);
  const bearer = sessionStorage.getItem(BEARER_KEY);
  return { ...(launch && { 'X-Formwork-Token': launch }), ...(bearer && { Authorization: `Bearer ${bearer}` }) };
}

/** The token that a user of a shared server pastes. It lasts as long as the tab; an empty one forgets it. */
export function storeClusterToken(token: string): void {
  sessionStorage.setItem(BEARER_KEY, token);
}

/** Moves the launch token out of the address bar, and trades it with the page's other tabs. */
export function adoptLaunchToken(onChange: () => void): void {
  const tabs = new BroadcastChannel(LAUNCH_KEY);
  const keep = (token: string): boolean => {
    const isNew = token !== sessionStorage.getItem(LAUNCH_KEY);
    sessionStorage.setItem(LAUNCH_KEY, token);
    return isNew;
  };
  const takeFromAddress = (): boolean => {
    const fragment = new URLSearchParams(location.hash.slice(1));
    const token = fragment.get('token');
    if (!token) return false;
    fragment.delete('token');
    history.replaceState(null, '', fragment.size > 0 ? `#${fragment}` : location.pathname);
    tabs.postMessage(token);
    const isNew = keep(token);
    // The link of a new start leads to the context that it was started with.
    if (isNew) sessionStorage.removeItem(DESTINATION_KEY);
    return isNew;
  };
  // A string offers a token; null asks for one.
  tabs.onmessage = ({ data }: MessageEvent<string | null>) => {
    const own = sessionStorage.getItem(LAUNCH_KEY);
    if (data === null && own) tabs.postMessage(own);
    else if (data !== null && keep(data)) onChange();
  };
  addEventListener('hashchange', () => takeFromAddress() && onChange());
  takeFromAddress();
  if (!sessionStorage.getItem(LAUNCH_KEY)) tabs.postMessage(null);
}
