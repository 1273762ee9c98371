import type { Rules } from "../language.ts";
import { isConfigured } from "./configuration.ts";
import { crateNamed, locate } from "./crates.ts";

/** Macros are visible by textual order and by attributes. One namespace for all comes close enough. */
export const MACROS = "macros";

const library = `
Any
  clone to_owned default borrow borrow_mut as_ref as_mut by_ref from = () this
  to_string = () String
  from_str try_from = () Result<this>
Option<T>: IntoIterator<T>
  @try Some.0 = T
  unwrap expect unwrap_or unwrap_or_else unwrap_or_default unwrap_unchecked insert get_or_insert get_or_insert_with = () T
  as_ref as_mut as_deref as_deref_mut take replace cloned copied or or_else xor = () this
  filter inspect = ((T) _) this
  is_some_and is_none_or = ((T) _) _
  map = ((T) U) Option<U>
  and_then = ((T) Option<U>) Option<U>
  map_or map_or_else = (_, (T) U) U
  ok_or ok_or_else context with_context = () Result<T>
  flatten = () T
Result<T, E>: IntoIterator<T>
  @try Ok.0 = T
  Err.0 = E
  unwrap expect unwrap_or unwrap_or_default = () T
  unwrap_or_else = ((E) _) T
  unwrap_err expect_err = () E
  ok = () Option<T>
  err = () Option<E>
  as_ref as_mut context with_context or = () this
  or_else inspect_err = ((E) _) this
  is_ok_and = ((T) _) _
  map = ((T) U) Result<U, E>
  map_err = ((E) F) Result<T, F>
  map_or = (_, (T) U) U
  and_then = ((T) Result<U>) Result<U, E>
Poll<T>
  Ready.0 = T
Future<T>
  @await = T
Box Rc Arc Pin Cow Ref RefMut MutexGuard RwLockReadGuard RwLockWriteGuard ManuallyDrop Lazy LazyLock<T>: T
  new pin from clone = (U) U
  into_owned = () T
Weak<T>
  upgrade = () Option<T>
Cell RefCell UnsafeCell<T>
  new = (U) RefCell<U>
  get get_mut borrow borrow_mut take replace into_inner = () T
NonNull<T>
  as_ref as_mut as_ptr = () T
OnceCell OnceLock<T>
  get = () Option<T>
  get_or_init = () T
Mutex RwLock<T>
  new = (U) Mutex<U>
  lock read write try_lock get_mut into_inner = () Guard<T>
Guard<T>: T
  @try @await Ok.0 = T
  unwrap expect unwrap_or_else = () T
AsRef AsMut Into Borrow Deref<T>
  as_ref as_mut into borrow deref = () T
IntoIterator<T>
  @element = T
  iter iter_mut into_iter drain par_iter into_par_iter = () Iterator<T>
Iterator DoubleEndedIterator ExactSizeIterator Peekable Iter IterMut IntoIter Enumerate Stream<T>: IntoIterator<T>
  next next_back last peek nth min max = () Option<T>
  find rfind min_by_key max_by_key = ((T) _) Option<T>
  min_by max_by reduce = ((T, T) _) Option<T>
  rev cloned copied skip take peekable chain by_ref fuse step_by = () Iterator<T>
  filter take_while skip_while inspect = ((T) _) Iterator<T>
  any all for_each try_for_each position rposition partition = ((T) _) _
  map = ((T) U) Iterator<U>
  filter_map flat_map map_while = ((T) IntoIterator<U>) Iterator<U>
  find_map = ((T) Option<U>) Option<U>
  fold try_fold = (U, (U, T) _) U
  enumerate = () Iterator<[usize, T]>
  zip = (IntoIterator<U>) Iterator<[T, U]>
  collect = () Vec<T>
Range<T>: Iterator<T>
RangeInclusive<T>: Iterator<T>
Vec SmallVec<T>: slice<T>
array<T>: slice<T>
slice<T>: Collection<T>
VecDeque<T>: Collection<T>
LinkedList<T>: Collection<T>
BinaryHeap<T>: Collection<T>
HashSet FxHashSet<T>: Collection<T>
BTreeSet<T>: Collection<T>
IndexSet<T>: Collection<T>
Collection<T>: IntoIterator<T>
  @index = T
  get get_mut first last first_mut last_mut pop pop_front pop_back front back peek = () Option<T>
  remove swap_remove = () T
  as_slice as_mut_slice into_boxed_slice = () slice<T>
  to_vec = () Vec<T>
  split_off new with_capacity = () this
  retain retain_mut sort_by_key sort_unstable_by_key binary_search_by binary_search_by_key partition_point = ((T) _) _
  sort_by sort_unstable_by dedup_by = ((T, T) _) _
  windows chunks = () Iterator<this>
  split_first split_last = () Option<[T, this]>
  split_at = () [this, this]
  len is_empty push contains extend = _
HashMap FxHashMap<K, V>: Dictionary<K, V>
BTreeMap<K, V>: Dictionary<K, V>
IndexMap<K, V>: Dictionary<K, V>
Dictionary<K, V>: IntoIterator<[K, V]>
  @index = V
  get get_mut remove insert shift_remove swap_remove = () Option<V>
  get_key_value remove_entry get_index first_key_value last_key_value = () Option<[K, V]>
  get_full get_full_mut = () Option<[usize, K, V]>
  keys into_keys = () Iterator<K>
  values values_mut into_values = () Iterator<V>
  entry = () Entry<K, V>
  retain = ((K, V) _) _
  new with_capacity = () this
Entry<K, V>
  or_insert or_insert_with or_default = () V
  and_modify = ((V) _) this
  Occupied.0 Vacant.0 = OccupiedEntry<K, V>
OccupiedEntry VacantEntry<K, V>
  key = () K
  get get_mut into_mut insert remove shift_remove swap_remove = () V
Receiver<T>
  recv try_recv = () Result<T>
str
  trim trim_start trim_end = () str
  to_lowercase to_uppercase replace = () String
  parse = () Result<U>
String: str
  new from with_capacity = () String
  as_str = () str
bool
  then = (() U) Option<U>
  then_some = (U) Option<U>
char
u8
u16
u32
u64
usize
i8
i16
i32
i64
isize
f32
f64
integer: i32, i64, u64, usize, u32, u8, u16, i8, i16, isize
float: f64, f32
take replace = (T) T
drop = _
`;

export const rustRules: Rules = {
  locate,
  ambient: (from, project) => ({ namespace: MACROS, child: (name) => crateNamed(name, from, project) }),
  library,
  extensions: true,
  embeds: true,
  traits: true,
  isBuilt: isConfigured,
};
