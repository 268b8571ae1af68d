import type { Repository } from '@formwork/repository/check';

/** A browser has six connections to a server, and the page needs the others. */
const AT_ONCE = 2;
const PAUSE_IN_TYPING_MS = 150;
const BETWEEN_REPORTS_MS = 1000;

export interface Builds {
  /** The target to build first. */
  picked?: string;
  /** Builds what needs it, once the typing pauses. */
  start(afterEdit: boolean): void;
}

/** Runs a repository's builds in the worker, and calls `report` when there is something new to check. */
export function keepBuilt(repository: Repository, report: () => void): Builds {
  let running = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;
  let reportedAt = 0;

  async function work(): Promise<void> {
    let hasNews = false;
    const tell = (): void => {
      [hasNews, reportedAt] = [false, performance.now()];
      report();
    };
    running++;
    while (pause === undefined) {
      const id = await repository.buildNext(builds.picked);
      if (id === undefined) break;
      hasNews = true;
      if (id === builds.picked || performance.now() - reportedAt > BETWEEN_REPORTS_MS) tell();
    }
    running--;
    if (hasNews) tell();
  }

  function resume(): void {
    pause = undefined;
    for (let free = AT_ONCE - running; free > 0; free--) work();
  }

  const builds: Builds = {
    start(afterEdit) {
      if (afterEdit) {
        clearTimeout(pause);
        pause = setTimeout(resume, PAUSE_IN_TYPING_MS);
      } else if (pause === undefined) resume();
    },
  };
  return builds;
}
