/** For short names. The commonest in code come first, as they do in minifiers, which compresses best. */
export const LETTERS = [...'etsrinohacdlufpmgwybvkxqjzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
