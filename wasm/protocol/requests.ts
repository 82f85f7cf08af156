// Every request that the engine serves, with its parameter and result types. The groups mirror core/api/handlers/;
// tests/wasm/protocol.test.ts checks the names and the results against the engine.
import type { ActivityRequests } from './activity';
import type { AnalysisRequests } from './analysis';
import type { CellRequests } from './cells';
import type { CodingRequests } from './coding';
import type { CompareRequests } from './compare';
import type { ConformityRequests } from './conformity';
import type { DocumentRequests } from './document';
import type { ExportRequests } from './export';
import type { ImportRequests } from './import';
import type { InfluenceRequests } from './influence';
import type { LeaderRequests } from './leaders';
import type { LessonRequests } from './lesson';
import type { MoodRequests } from './mood';
import type { NetworkRequests } from './network';
import type { NetworkStatisticsRequests } from './network-statistics';
import type { OpinionRequests } from './opinions';
import type { ProjectRequests } from './project';
import type { ResultRequests } from './results';
import type { RobustnessRequests } from './robustness';
import type { ScoreBreakdownRequests } from './score-breakdown';
import type { StanceRequests } from './stance';
import type { TableRequests } from './tables';
import type { TrainRequests } from './train';
import type { WordRequests } from './words';

export interface Requests
  extends ActivityRequests,
    AnalysisRequests,
    CellRequests,
    CodingRequests,
    CompareRequests,
    ConformityRequests,
    DocumentRequests,
    ExportRequests,
    ImportRequests,
    InfluenceRequests,
    LeaderRequests,
    LessonRequests,
    MoodRequests,
    NetworkRequests,
    NetworkStatisticsRequests,
    OpinionRequests,
    ProjectRequests,
    ResultRequests,
    RobustnessRequests,
    ScoreBreakdownRequests,
    StanceRequests,
    TableRequests,
    TrainRequests,
    WordRequests {
  /** Returns the name of every route in core/api. */
  listRoutes: { params: Record<string, never>; result: string[] };
  /** Returns the enumerators of the C++ `ErrorCode` and `DiagnosticCode`. */
  listMessageCodes: { params: Record<string, never>; result: { errors: string[]; diagnostics: string[] } };
}

export type RequestName = keyof Requests;
export type RequestParams<Name extends RequestName> = Requests[Name]['params'];
export type RequestResult<Name extends RequestName> = Requests[Name]['result'];
