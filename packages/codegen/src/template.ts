/** A function that takes all that it uses as parameters, and returns the closures that do the work. */
export type Binder = (...parameters: never[]) => unknown;

/** A function, and the text from which private copies of it are compiled. */
export interface Template<F extends Binder> {
  readonly shared: F;
  readonly source: string | undefined;
}

/** Gives the function to use for a template. */
export type Copy = <F extends Binder>(template: Template<F>) => F;

/**
 * Marks a function as a template. Ordo's build adds `source`, so no tool that rewrites the library later can
 * change what a copy does. The function may use only its parameters and standard globals.
 */
export function template<F extends Binder>(shared: F, source?: string): Template<F> {
  return { shared, source };
}

/** The `Copy` for cold code, which makes none. */
export const share: Copy = ({ shared }) => shared;
