/** For an object that is built member by member, since a spread that adds members is slow. */
export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
