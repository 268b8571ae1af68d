import type { Rule } from '../field.ts';
import { each, fields, oneOf, refuseRepeats, text } from '../rules.ts';
import { isServicePath, portNumber } from '../syntax.ts';
import { nameLabel } from './names.ts';
import { notEmpty } from './versions.ts';

export const conversion: Rule = (field) => {
  const [strategy, webhook] = [field.at('strategy'), field.at('webhook')];
  const [client, reviews] = [webhook.at('clientConfig'), webhook.at('conversionReviewVersions')];
  oneOf('None', 'Webhook')(strategy);
  if (strategy.text === 'None' && (client.isSet || reviews.isFilled)) {
    webhook.clash(strategy, 'Remove the webhook, or set the strategy to Webhook.');
  }
  if (strategy.text !== 'Webhook') return;
  if (!webhook.isSet) {
    webhook.refuse('required', 'Add the webhook that converts, or set the strategy to None.');
    return;
  }
  if (!client.isSet) client.refuse('required', "Add clientConfig, with the webhook's Service or URL.");
  if (!reviews.items().some(({ text: version }) => version === 'v1' || version === 'v1beta1')) {
    reviews.refuse('required', 'List v1 or v1beta1: the API server speaks no other review version.');
  }
  each(nameLabel)(reviews);
  refuseRepeats(reviews.items(), 'version');
};

/** The message never quotes the URL, which may hold a password. */
function urlProblem(url: string): string | undefined {
  const [, authority = '', rest = ''] = /^https:\/\/([^/?#]+)(.*)$/is.exec(url) ?? [];
  if (!authority || !URL.canParse(url)) return 'Write the address as https://host/path.';
  if (authority.includes('@')) return 'Take the user name and password out of the address.';
  return /^[^?#]*\??#?$/.test(rest) ? undefined : 'Take the query and the fragment out of the address.';
}

export const webhookClient: Rule = fields({
  url(url) {
    const problem = url.isSet && urlProblem(url.text);
    if (problem) url.refuse('format', problem);
  },
  service: fields({
    name: notEmpty,
    namespace: notEmpty,
    port: portNumber,
    path: text('a path that starts with a slash, of lower-case letters, digits, dots and hyphens', isServicePath),
  }),
});
