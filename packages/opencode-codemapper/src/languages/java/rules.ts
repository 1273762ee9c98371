import { EXTERNAL_MODULE, type Rules } from "../language.ts";

// A primitive lists what it converts to as its bases, nearest first: that is what picks among overloads.
const library = `
Any Object
  toString = () String
  equals = () boolean
  hashCode = () int
  getClass = () Class<this>
null
boolean: Boolean
Boolean: Comparable
byte: short, Byte
short: int, Short
char: int, Character
int: long, Integer
long: float, Long
float: double, Float
double: Double
Byte: Number, byte
Short: Number, short
Character: char
Integer: Number, int
  parseInt = () int
  valueOf = () Integer
  MAX_VALUE MIN_VALUE = int
Long: Number, long
  parseLong = () long
  valueOf = () Long
  MAX_VALUE MIN_VALUE = long
Float: Number, float
Double: Number, double
  parseDouble = () double
  valueOf = () Double
Number
  intValue = () int
  longValue = () long
  doubleValue = () double
  floatValue = () float
Comparable<T>
CharSequence
  length indexOf lastIndexOf = () int
  charAt = () char
  isEmpty contains startsWith endsWith matches equalsIgnoreCase = () boolean
String: CharSequence, Comparable<String>
  substring trim strip replace replaceAll toLowerCase toUpperCase format valueOf join concat repeat = () String
  split = () array<String>
  toCharArray = () array<char>
  getBytes = () array<byte>
StringBuilder StringBuffer: CharSequence, Appendable
  append insert = () this
Appendable
Throwable
  getMessage = () String
  getCause = () Throwable
Exception: Throwable
RuntimeException: Exception
IOException: Exception
Enum
  values = () array<this>
  valueOf = () this
  name = () String
  ordinal = () int
Class<T>: Type
  cast newInstance = () T
  getName getSimpleName getCanonicalName = () String
  getSuperclass getComponentType getDeclaringClass = () Class
Type
Calendar
  get = () int
array<T>
  @index @element = T
  length = int
  clone = () this
Iterable<T>
  @element = T
  iterator = () Iterator<T>
  forEach = ((T) _) _
Iterator ListIterator Enumeration<T>
  next previous nextElement = () T
Collection<T>: Iterable<T>
  @new = (Iterable<T>) _
  size indexOf = () int
  isEmpty contains = () boolean
  stream parallelStream = () Stream<T>
  removeIf = ((T) _) _
  toArray = (U) U
  of = (U) Collection<U>
  copyOf = (Iterable<U>) Collection<U>
List<T>: Collection<T>
  get remove set getFirst getLast = () T
  subList reversed = () this
  listIterator = () Iterator<T>
  sort = ((T, T) _) _
  of = (U) List<U>
Set<T>: Collection<T>
Queue Deque BlockingQueue<T>: Collection<T>
  peek poll pop take element remove getFirst getLast peekFirst peekLast pollFirst pollLast removeFirst removeLast = () T
ArrayList LinkedList CopyOnWriteArrayList Vector Stack ImmutableList<T>: List<T>, Queue<T>
ArrayDeque PriorityQueue LinkedBlockingQueue ConcurrentLinkedQueue<T>: Queue<T>
HashSet LinkedHashSet TreeSet SortedSet NavigableSet EnumSet ImmutableSet<T>: Set<T>
Map<K, V>
  get remove put putIfAbsent getOrDefault = () V
  computeIfAbsent = (K, (K) _) V
  compute computeIfPresent = (K, (K, V) _) V
  keySet = () Set<K>
  values = () Collection<V>
  entrySet = () Set<Entry<K, V>>
  forEach = ((K, V) _) _
  size = () int
HashMap LinkedHashMap TreeMap SortedMap NavigableMap ConcurrentMap ConcurrentHashMap EnumMap IdentityHashMap WeakHashMap ImmutableMap<K, V>: Map<K, V>
Entry<K, V>
  getKey = () K
  getValue = () V
Stream<T>
  filter peek takeWhile dropWhile distinct limit skip parallel = ((T) _) this
  sorted = ((T, T) _) this
  map = ((T) U) Stream<U>
  flatMap = ((T) Stream<U>) Stream<U>
  forEach forEachOrdered anyMatch allMatch noneMatch mapToInt mapToLong mapToDouble = ((T) _) _
  findFirst findAny min max reduce = ((T, T) _) Optional<T>
  toList = () List<T>
  of = (U) Stream<U>
Optional<T>
  get orElse orElseGet orElseThrow = () T
  filter ifPresent ifPresentOrElse = ((T) _) this
  map = ((T) U) Optional<U>
  flatMap = ((T) Optional<U>) Optional<U>
  of ofNullable = (U) Optional<U>
Future CompletableFuture CompletionStage AtomicReference ThreadLocal Reference WeakReference SoftReference<T>
  get join getAndSet = () T
  thenApply = ((T) U) Future<U>
  thenAccept whenComplete = ((T) _) this
Repository CrudRepository ListCrudRepository JpaRepository MongoRepository<T>
  findById = () Optional<T>
  findAll findAllById saveAll = () List<T>
  save saveAndFlush getReferenceById = () T
Runnable
  @call = () _
Supplier Callable<T>
  @call get call = () T
Consumer Predicate<T>
  @call = (T) _
UnaryOperator<T>
  @call apply = (T) T
Comparator BinaryOperator<T>
  @call apply = (T, T) T
Function<T, R>
  @call apply = (T) R
BiConsumer BiPredicate<T, U>
  @call = (T, U) _
BiFunction<T, U, R>
  @call apply = (T, U) R
Objects Preconditions
  requireNonNull checkNotNull = (T) T
Arrays
  asList = (T) List<T>
  stream = (array<T>) Stream<T>
  copyOf copyOfRange = (T) T
Collections
  unmodifiableList unmodifiableSet unmodifiableMap unmodifiableCollection = (T) T
  singletonList = (T) List<T>
Math
  min max abs = (T) T
File
  toPath = () Path
Path
  toFile = () File
Charset
  name = () String
StandardCharsets
  UTF_8 US_ASCII ISO_8859_1 = Charset
System Thread
requireNonNull checkNotNull mock spy verify = (T) T
`;

export const javaRules: Rules = {
  locate: (specifier, _from, project) => (project.hasNamespace(specifier) ? { namespace: specifier } : EXTERNAL_MODULE),
  library,
  bareMembers: "everywhere",
  overloads: true,
};
