import { EXTERNAL_MODULE, type Rules } from "../language.ts";
import { namespaceRules } from "../namespaces.ts";

// `->` and `*` are written as `await`: they unwrap what has something to unwrap, and leave a plain pointer as it is.
const library = `
bool
char: int
int unsigned long short size_t: double
double float
string string_view
unique_ptr shared_ptr optional iterator<T>
  @await = T
  get value = () T
vector array deque list set unordered_set span queue stack<T>
  @element @index = T
  at front back top = () T
  begin end find = () iterator<T>
pair<K, V>
  first = K
  @element second = V
map unordered_map<K, V>
  @element = pair<K, V>
  @index = V
  at = () V
  begin end find = () iterator<pair<K, V>>
move forward = (T) T
printf fprintf snprintf sprintf malloc calloc realloc free memcpy memmove memset memcmp strlen strcmp strncmp assert exit abort = () _
`;

/** C and C++ share one set of names, as they do when linked. */
export const cRules: Rules = {
  ...namespaceRules,
  // A project that specialises `std::hash` has not declared the rest of `std`.
  locate: (key, from, project) => (key === "std" ? EXTERNAL_MODULE : namespaceRules.locate(key, from, project)),
  bareMembers: "everywhere",
  overloads: true,
  extensions: true,
  library,
};
