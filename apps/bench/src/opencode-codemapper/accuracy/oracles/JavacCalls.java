import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.tools.*;

/** Prints what javac takes each call under a folder to name, as the JSON of score.ts's `Truth`. */
public class JavacCalls extends TreePathScanner<Void, Void> {
  private final Path root;
  private final Trees trees;
  private final List<String> calls = new ArrayList<>();

  JavacCalls(Path root, Trees trees) {
    this.root = root;
    this.trees = trees;
  }

  public static void main(String[] args) throws Exception {
    Path root = Path.of(args[0]).toRealPath();
    List<Path> files = Files.walk(root).filter(file -> file.toString().matches(".*(?<!-info)\\.java")).toList();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    var sources = compiler.getStandardFileManager(null, null, java.nio.charset.StandardCharsets.UTF_8).getJavaFileObjectsFromPaths(files);
    // A library's annotations may be missing, which must not stop attribution.
    var options = List.of("-proc:none", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");
    JavacTask task = (JavacTask) compiler.getTask(null, null, problem -> {}, options, null, sources);
    var units = task.parse();
    task.analyze();
    JavacCalls scanner = new JavacCalls(root, Trees.instance(task));
    for (CompilationUnitTree unit : units) scanner.scan(unit, null);
    String names = files.stream().map(file -> '"' + scanner.relative(file) + '"').collect(Collectors.joining(","));
    System.out.printf("{\"files\":[%s],\"calls\":[%s]}", names, String.join(",", scanner.calls));
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree node, Void unused) {
    Tree callee = node.getMethodSelect();
    long end = trees.getSourcePositions().getEndPosition(getCurrentPath().getCompilationUnit(), callee);
    // The compiler's own `super()` calls have no end.
    if (end >= 0) record(callee, end - 1);
    return super.visitMethodInvocation(node, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree node, Void unused) {
    CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
    Tree type = node.getIdentifier() instanceof ParameterizedTypeTree generic ? generic.getType() : node.getIdentifier();
    boolean isWritten = trees.getSourcePositions().getEndPosition(unit, type) >= 0;
    if (isWritten) record(type, trees.getSourcePositions().getStartPosition(unit, type));
    return super.visitNewClass(node, unused);
  }

  private void record(Tree callee, long position) {
    Element element = trees.getElement(new TreePath(getCurrentPath(), callee));
    if (element != null && element.getKind() == ElementKind.CONSTRUCTOR) element = element.getEnclosingElement();
    boolean isKnown = element != null && element.asType().getKind() != javax.lang.model.type.TypeKind.ERROR;
    TreePath declaration = isKnown ? trees.getPath(element) : null;
    String name = isKnown ? element.getSimpleName().toString() : callee.toString().replaceAll("(?s).*\\W", "");
    String target = "";
    if (declaration != null) {
      long end = trees.getSourcePositions().getEndPosition(declaration.getCompilationUnit(), declaration.getLeaf());
      if (end >= 0) target = "{" + place(declaration.getCompilationUnit(), end - 1, name) + "}";
    }
    String kind = !isKnown ? "open" : target.isEmpty() ? "other" : "declared";
    String site = place(getCurrentPath().getCompilationUnit(), position, name);
    calls.add(String.format("{%s,\"kind\":\"%s\",\"targets\":[%s]}", site, kind, target));
  }

  private String place(CompilationUnitTree unit, long position, String name) {
    String path = relative(Path.of(unit.getSourceFile().toUri()));
    return String.format("\"path\":\"%s\",\"line\":%d,\"name\":\"%s\"", path, unit.getLineMap().getLineNumber(position), name);
  }

  private String relative(Path file) {
    return root.relativize(file).toString().replace('\\', '/');
  }
}
