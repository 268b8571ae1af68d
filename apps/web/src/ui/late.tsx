import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { notifyFailure } from './notices.ts';

interface Late<Props> {
  (props: Props & { readonly meanwhile?: ReactNode }): ReactNode;
  preload(): Promise<void>;
}

const awaited = new Set<Promise<unknown>>();

/** Settles once the late components that are drawn now have their code. Undefined when none is waiting. */
export function lateComponents(): Promise<unknown> | undefined {
  return awaited.size > 0 ? Promise.all(awaited) : undefined;
}

/** A component whose code loads when it is first drawn. React's `lazy` would hold it back for 300 ms. */
export function late<Props extends object>(load: () => Promise<ComponentType<Props>>): Late<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async (): Promise<void> => {
    try {
      Loaded ??= await load();
    } catch (error) {
      notifyFailure('A part of the page did not load', error);
    }
  };
  function LateComponent(props: Props & { readonly meanwhile?: ReactNode }): ReactNode {
    const [isLoaded, setLoaded] = useState(!!Loaded);
    useEffect(() => {
      if (isLoaded) return;
      const loading = preload().then(() => {
        awaited.delete(loading);
        setLoaded(true);
      });
      awaited.add(loading);
    }, [isLoaded]);
    return Loaded ? <Loaded {...props} /> : props.meanwhile;
  }
  return Object.assign(LateComponent, { preload });
}
