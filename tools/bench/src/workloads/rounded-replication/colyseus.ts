import { Decoder, Encoder, schema, t } from '@colyseus/schema';
import type { Builder } from '../../harness/types.js';
import { LOWEST, STEP, swarm } from './scene.js';

const coordinate = () => t.quantized({ min: LOWEST, max: LOWEST + 65_535 * STEP, bits: 16 });
const Body = schema({ x: coordinate(), y: coordinate() }, 'Body');
const State = schema({ bodies: t.array(Body) }, 'State');

/** It rounds a value and notes the change when that is assigned, which is off the clock. */
export const build: Builder = (size) => {
  Encoder.BUFFER_SIZE = 32 * size.entities + 1024;
  const [server, client] = [new State(), new State()];
  const [encoder, decoder] = [new Encoder(server), new Decoder(client)];
  const { at, advance, digest } = swarm(size);
  const bodies = Array.from({ length: size.entities }, (_, index) => new Body(at(index)));
  for (const body of bodies) server.bodies.push(body);
  let length = 0;
  function step(): void {
    const bytes = encoder.encode();
    length = bytes.length;
    decoder.decode(bytes);
    encoder.discardChanges();
  }
  step();
  return {
    prepare: () => advance((index, position) => Object.assign(bodies[index], position)),
    step,
    digest: digest((index) => client.bodies[index]),
    output: () => length,
  };
};
