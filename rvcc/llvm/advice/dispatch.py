"""Choose the advice for each kind of mistake."""

from rvcc.diagnostics.errors import Diagnostic
from rvcc.llvm.advice import blocks, calls, instructions, literals, names, tokens, values
from rvcc.llvm.advice.characters import stray_character
from rvcc.llvm.parse import mistakes
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.mistakes import Mistake


def explain(at: Cursor, mistake: Mistake, is_error: bool) -> Diagnostic | None:
    """An error on a line with a stray character is blamed on that character."""
    worded = _word(at, mistake)
    assert not isinstance(worded, mistakes.Finding), "every kind has its advice"
    found = worded.diagnostic
    place = found.span if found and is_error else None
    return (place and stray_character(place)) or found


def _word(at: Cursor, mistake: Mistake) -> Mistake:
    match mistake:
        case mistakes.Unexpected():
            return tokens.unexpected(at, *mistake.facts)
        case mistakes.UndefinedName():
            return names.undefined_name(at, *mistake.facts)
        case mistakes.UnusableGlobalName():
            return names.unusable_global_name(at, *mistake.facts)
        case mistakes.UnknownAttribute():
            return tokens.unknown_attribute(at, *mistake.facts)
        case mistakes.UnusableType():
            return values.unusable_type(at, *mistake.facts)
        case mistakes.WrongType():
            return values.wrong_type(at, *mistake.facts)
        case mistakes.WrongLiteral():
            return literals.wrong_literal(at, *mistake.facts)
        case mistakes.WrongLength():
            return literals.wrong_length(at, *mistake.facts)
        case mistakes.WrongOperandKind():
            return instructions.wrong_operand_kind(at, *mistake.facts)
        case mistakes.UnknownPredicate():
            return instructions.unknown_predicate(at, *mistake.facts)
        case mistakes.WrongCast():
            return instructions.wrong_cast(at, *mistake.facts)
        case mistakes.WrongCondition():
            return instructions.wrong_condition(at, *mistake.facts)
        case mistakes.MissingPointee():
            return instructions.missing_pointee(at, *mistake.facts)
        case mistakes.WrongPointer():
            return instructions.wrong_pointer(at, *mistake.facts)
        case mistakes.WrongIndex():
            return instructions.wrong_index(at, *mistake.facts)
        case mistakes.ExtraOperand():
            return instructions.extra_operand(at, *mistake.facts)
    return _word_in_body(at, mistake) if isinstance(at, FunctionScope) else mistake


def _word_in_body(at: FunctionScope, mistake: Mistake) -> Mistake:
    match mistake:
        case mistakes.UnusableName():
            return names.unusable_name(at, *mistake.facts)
        case mistakes.WrongReturn():
            return instructions.wrong_return(at, *mistake.facts)
        case mistakes.UndeclaredFunction():
            return calls.undeclared_function(at, *mistake.facts)
        case mistakes.WrongCall():
            return calls.wrong_call(at, *mistake.facts)
        case mistakes.Unfinished():
            return blocks.unfinished(at)
        case mistakes.AfterTerminator():
            return blocks.after_terminator(at, *mistake.facts)
        case mistakes.JumpToEntry():
            return blocks.jump_to_entry(at, *mistake.facts)
        case mistakes.WrongPhi():
            return blocks.wrong_phi(at, *mistake.facts)
        case mistakes.NotDominated():
            return blocks.not_dominated(at, *mistake.facts)
    return mistake
