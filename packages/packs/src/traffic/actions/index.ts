import type { Action } from '@formwork/schemas';
import { addRoute } from './add-route.ts';
import { addGatewayTls, addIngressTls } from './add-tls.ts';

const actions: readonly Action[] = [addRoute, addIngressTls, addGatewayTls];

export default actions;
