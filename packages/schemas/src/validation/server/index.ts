// What a pack needs to write the server's checks of its kinds.
export { byteLength, isCidr, isIp } from '../../syntax/addresses.ts';
export { quantityInMillis, splitQuantity } from '../../syntax/quantity.ts';
export { nameOf, quote } from '../../wording.ts';
export { nameOnCreate } from './check-metadata.ts';
