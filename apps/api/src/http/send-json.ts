import { toJson, type Value } from '@formwork/document';
import type { KindDefinition } from '@formwork/schemas';
import type { FastifyReply } from 'fastify';

export function sendJsonText(reply: FastifyReply, json: string): FastifyReply {
  return reply.type('application/json').send(json);
}

/** Fastify's serializer cannot write the integers beyond 2^53 that a schema may hold. */
export function sendDefinition(reply: FastifyReply, definition: KindDefinition): FastifyReply {
  return sendJsonText(reply, toJson(definition as unknown as Value));
}
