/** Runs in the page before its own scripts. Every time ends just after the frame that shows the change. */
export function installProbe() {
  const painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    });
  const once = (target, holds) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('The page did not change within 10 s.')), 10_000);
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        resolve(painted());
      });
      observer.observe(target, { subtree: true, childList: true, characterData: true });
    });
  const probe = { painted, once, paint: [], watched: [], watch: undefined };
  window.probe = probe;
  addEventListener(
    'keydown',
    ({ timeStamp, key }) => {
      if (key.length > 1 && key !== 'Backspace') return;
      probe.paint.push(painted().then((end) => end - timeStamp));
      const target = probe.watch && document.querySelector(probe.watch);
      const before = target?.textContent;
      if (target) probe.watched.push(once(target, () => target.textContent !== before).then((end) => end - timeStamp));
    },
    true,
  );
  addEventListener(
    'change',
    ({ target, timeStamp }) => target.type === 'file' && Object.assign(probe, { openedAt: timeStamp }),
    true,
  );
}
