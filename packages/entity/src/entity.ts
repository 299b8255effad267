/** A 32-bit handle: a slot in the low bits, and that slot's generation above it. */
export type Entity = number & { readonly __brand: 'Entity' };

/** The handle of no entity. Generation 0 is reserved, so it is never valid. */
export const NULL_ENTITY = 0 as Entity;
