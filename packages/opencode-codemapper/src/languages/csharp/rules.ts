import { withGlobalOpens } from "../global-opens.ts";
import type { Rules } from "../language.ts";
import { namespaceRules } from "../namespaces.ts";

const library = `
object Object
  ToString = () string
bool Boolean: object
char Char: object
int Int32: long, object
long Int64: double, object
double Double float decimal: object
string String: IEnumerable<char>
Task ValueTask<T>
  @await Result = T
  ConfigureAwait = () this
Lazy Nullable<T>
  Value = T
Action<T>
  @call = (T) _
Func<T, R>
  @call = (T) R
IEnumerable IQueryable IAsyncEnumerable<T>: object
  @element = T
  First FirstOrDefault Last LastOrDefault Single SingleOrDefault ElementAt = ((T) _) T
  Where OrderBy OrderByDescending ThenBy Skip Take Distinct Concat Reverse = ((T) _) IEnumerable<T>
  Any All Sum ForEach = ((T) _) _
  Select = ((T) U) IEnumerable<U>
  OfType Cast = () IEnumerable<U>
  ToList ToArray = () List<T>
List IList IReadOnlyList ICollection IReadOnlyCollection HashSet ISet Queue Stack Span ReadOnlySpan array<T>: IEnumerable<T>
  @index = T
  Find Pop Peek Dequeue = ((T) _) T
KeyValuePair<K, V>
  Key = K
  Value = V
Dictionary IDictionary IReadOnlyDictionary ConcurrentDictionary<K, V>: IEnumerable<KeyValuePair<K, V>>
  @index = V
  Keys = IEnumerable<K>
  Values = IEnumerable<V>
`;

export const csharpRules: Rules = {
  ...namespaceRules,
  ambient: withGlobalOpens(".cs"),
  bareMembers: "everywhere",
  overloads: true,
  extensions: true,
  library,
};
