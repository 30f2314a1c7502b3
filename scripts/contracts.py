"""The import-linter contracts that it does not come with."""

from graphlib import CycleError, TopologicalSorter

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output
from importlinter.application import contract_utils


class NoCircles(Contract):
    """No module imports itself by way of others, not even through an `__init__.py`."""

    ignore_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        contract_utils.remove_ignored_imports(
            graph,
            self.ignore_imports,  # type: ignore[arg-type]
            contract_utils.AlertLevel.ERROR,
        )
        imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" -> ".join(reversed(check.metadata["circle"])))


class PublicOnly(Contract):
    """Of `package`, the package `user` imports only the modules that are listed as `public`."""

    user = fields.StringField()
    package = fields.StringField()
    public = fields.SetField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        private = graph.find_descendants(str(self.package)) - self.public  # type: ignore[operator]
        faults = [
            f"{module} -> {imported}"
            for module in sorted(graph.find_descendants(str(self.user)))
            for imported in sorted(graph.find_modules_directly_imported_by(module) & private)
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error("\n".join(check.metadata["faults"]))
