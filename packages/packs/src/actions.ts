import { type Action, type ActionContext, type Offer, sameKind } from '@formwork/schemas';

/** The actions of every pack, kept apart from `packs` so that the page can load them late. */
export const actions: readonly Action[] = Object.values(
  import.meta.glob<readonly Action[]>('./*/actions/index.ts', { eager: true, import: 'default' }),
).flat();

/** What can be added to an object now, by the action's title. */
export function offersFor(context: ActionContext): Map<string, Offer> {
  const { resource } = context;
  const offers = new Map<string, Offer>();
  for (const { title, kinds, offer } of resource.name ? actions : []) {
    const offered = kinds.some((kind) => sameKind(kind, resource)) && offer(context);
    if (offered) offers.set(title, offered);
  }
  return offers;
}
