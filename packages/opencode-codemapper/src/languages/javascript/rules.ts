import type { Rules } from "../language.ts";
import { GLOBALS, locate } from "./locate.ts";

const library = `
Iterable IterableIterator Iterator Generator AsyncIterable AsyncIterableIterator AsyncGenerator ArrayLike<T>
  @element = T
  next = () IteratorResult<T>
IteratorResult<T>
  value = T
Array ReadonlyArray<T>: Iterable<T>
  @index = T
  at pop shift = () T
  find findLast = ((T) _) T
  filter slice splice concat reverse toReversed flat values = ((T) _) Array<T>
  sort toSorted = ((T, T) _) Array<T>
  forEach some every findIndex findLastIndex = ((T) _) _
  map = ((T) U) Array<U>
  flatMap = ((T) Array<U>) Array<U>
  reduce reduceRight = ((U, T) U, U) U
  entries = () Iterable<[Number, T]>
  from = (Iterable<U>) Array<U>
  from = (Iterable<U>, (U) V) Array<V>
  join = () String
Set ReadonlySet WeakSet<T>: Iterable<T>
  @new = (Iterable<T>) _
  forEach = ((T) _) _
  values keys = () Iterable<T>
Map ReadonlyMap WeakMap<K, V>: Iterable<[K, V]>
  @new = (Iterable<[K, V]>) _
  get = () V
  forEach = ((V, K) _) _
  keys = () Iterable<K>
  values = () Iterable<V>
  entries = () Iterable<[K, V]>
Record<K, V>
  @index @property = V
Promise PromiseLike<T>
  @await = T
  then = ((T) U) Promise<U>
  catch finally = () this
  resolve = (U) Promise<U>
  all = (Iterable<Promise<U>>) Promise<Array<U>>
WeakRef<T>
  deref = () T
RefObject MutableRefObject Context<T>
  current = T
FC FunctionComponent<P>
  @call = (P) _
useRef createRef createContext = (T) RefObject<T>
useContext = (Context<T>) T
useMemo = (() T) T
useCallback = (T) T
useState = (T | () T) [T, _]
inject = (Class<T>) T
Class<T>
  @new = () T
Proof<T>
  @proven = T
Object
  freeze seal = (T) T
  create = (T) T
  assign = (T, U) T & U
  values = (Record<K, V>) Array<V>
  entries = (Record<K, V>) Array<[String, V]>
  keys = () Array<String>
String
  trim slice substring replace replaceAll toLowerCase toUpperCase padStart padEnd = () String
  split = () Array<String>
Number Boolean BigInt Symbol RegExp Date Function Proxy Reflect JSON Math Intl URL URLSearchParams Buffer Uint8Array
Error TypeError RangeError SyntaxError AbortController TextEncoder TextDecoder Request Response Headers
console process window document navigator performance crypto localStorage = Foreign
setTimeout setInterval clearTimeout clearInterval queueMicrotask fetch parseInt parseFloat isNaN isFinite = _
encodeURIComponent decodeURIComponent structuredClone require = _
`;

export const javascriptRules: Rules = { locate, library, ambient: () => ({ namespace: GLOBALS }) };
